// Keeps the phone from dimming while others play. Wake Lock needs HTTPS; elsewhere a silent video plays
// behind the picture. Browsers count only a large one that has a sound track and is not muted.

import { element } from "./page.js";

const video = element("awake", HTMLVideoElement);

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} [want] Without it, tries again: a browser may wait for a tap, and forgets when hidden. */
export function keepAwake(want = wanted) {
  wanted = want;
  if (!wanted || document.hidden) {
    video.pause();
    void lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  } else if (!navigator.wakeLock) {
    playVideo();
  } else if (!lock) {
    lock = takeLock();
  }
}

async function takeLock() {
  try {
    const sentinel = await navigator.wakeLock.request("screen");
    sentinel.onrelease = () => {
      lock = undefined;
    };
    return sentinel;
  } catch {
    lock = undefined;
    if (wanted) playVideo();
    return undefined;
  }
}

function playVideo() {
  if (video.paused) video.play().catch(() => {});
}

// Safari lets the screen sleep under a video that loops by itself, so there it is wound back by hand.
if (navigator.vendor.startsWith("Apple")) {
  video.loop = false;
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
}
