# Further environments, for the scripts that try other versions. It follows common.sh.

# make_environment FOLDER [UV OPTIONS]: one with the game, installed by those options, and the tests' needs.
make_environment() {
    uv venv --python .venv/bin/python "$1"
    uv pip install --python "$1" "${@:2}" --editable .
    uv pip install --python "$1" --editable '.[dev]'
}

# switch_to_pygame_ce FOLDER [UV OPTIONS]: both pygames install under one name, so the other has to go.
switch_to_pygame_ce() {
    uv pip uninstall --python "$1" pygame pygame-ce
    uv pip install --python "$1" "${@:2}" "$(grep -o 'pygame-ce>=[0-9.]*' pyproject.toml)"
    "$1/bin/python" -c 'import pygame; assert pygame.IS_CE'
}
