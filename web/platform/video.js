import { VideoState } from './enums.js';
import { words } from './words.js';

const STALL_MS = 8000;

/** Carte blanche's clip. @param {HTMLElement} stage @param {() => void} wake */
export function createVideo(stage, wake) {
  /** @type {HTMLVideoElement | null} */
  let video = null;
  let state = VideoState.playing;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    const stopped = video;
    video = null;
    stopped?.removeAttribute('src');
    stopped?.load();
    stopped?.remove();
  }

  function start() {
    stop();
    const clip = (video = document.createElement('video'));
    state = VideoState.playing;
    /** @param {number} result */
    const settle = (result) => {
      if (clip === video && state === VideoState.playing) state = result;
      wake();
    };
    const expectProgress = () => {
      if (clip !== video) return;
      clearTimeout(timer);
      timer = window.setTimeout(
        () => (document.hidden ? expectProgress() : settle(VideoState.failed)),
        STALL_MS,
      );
      wake();
    };
    Object.assign(clip, { muted: true, playsInline: true, disablePictureInPicture: true });
    clip.setAttribute('aria-label', words.VIDEO_LABEL);
    clip.addEventListener('ended', () => settle(VideoState.watched));
    clip.addEventListener('error', () => settle(VideoState.failed));
    clip.addEventListener('timeupdate', expectProgress);
    const address = document.querySelector('meta[name=carte-blanche-video]')?.getAttribute('content') ?? '';
    // A host's own clip serves every language.
    clip.src = address === 'carte-blanche.mp4' ? words.VIDEO_FILE : address;
    stage.append(clip);
    expectProgress();
    clip.play().catch((error) => error.name !== 'AbortError' && settle(VideoState.failed));
  }

  // A phone pauses the clip during a call, and does not resume it afterwards.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && video?.paused && state === VideoState.playing) video.play().catch(() => {});
  });

  return {
    start,
    stop,
    state: () => state,
    progress: () => (video ? video.currentTime / video.duration : 0),
    /** @param {number} x @param {number} y @param {number} width @param {number} height */
    place(x, y, width, height) {
      if (!video) return;
      // The element takes the clip's exact shape, so that its rounded corners are the picture's.
      const shape = video.videoWidth / video.videoHeight || 1;
      const fitted = Math.min(width, height * shape);
      Object.assign(video.style, {
        left: `${x + (width - fitted) / 2}px`,
        top: `${y + (height - fitted / shape) / 2}px`,
        width: `${fitted}px`,
        height: `${fitted / shape}px`,
      });
    },
  };
}
