#!/usr/bin/env bash
# Remakes the video that keeps a guest's phone awake: four seconds of the page's own green, with silence.
set -euo pipefail
cd "$(dirname "$0")/.."
ffmpeg -v error -y -f lavfi -i color=0x88ff88:size=16x16:rate=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 \
    -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac \
    -map_metadata -1 -fflags +bitexact -flags +bitexact -movflags +faststart gemyahoo/web/page/awake.mp4
