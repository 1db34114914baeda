"""Each rule set's model with its trained net, made when first needed."""

from collections.abc import Callable
from functools import cache

from gemyahoo import assets
from gemyahoo.rules.card import Variant
from gemyahoo.rules.top import TOP
from gemyahoo.rules.triple import TRIPLE
from gemyahoo.strategy.model import Model
from gemyahoo.strategy.net import Net
from gemyahoo.strategy.top import TopModel
from gemyahoo.strategy.triple import TripleModel

_MODELS: dict[Variant, Callable[[], Model]] = {TRIPLE: TripleModel, TOP: TopModel}


@cache
def model_of(variant: Variant) -> Model:
    return _MODELS[variant]()


@cache
def net_of(variant: Variant) -> Net:
    """Raises `AssetError` if the weights are missing or damaged."""
    model = model_of(variant)
    return Net.read(model, assets.RESOURCES / model.weights_file)
