/** Stops the page's time, so that it moves by one frame however long a frame takes to draw. */

let now = 0;
/** @type {FrameRequestCallback[]} */
let beats = [];

performance.now = () => now;
window.requestAnimationFrame = (beat) => beats.push(beat);
// A view times its pictures by fences, and would take a frame's length for a slow computer's.
WebGL2RenderingContext.prototype.fenceSync = () => null;

/**
 * Draws what is due, and then lets `ms` pass.
 * @param {number} ms
 * @returns {boolean} Whether anything may have moved.
 */
export function step(ms) {
  const [due, animations] = [beats, document.getAnimations()];
  beats = [];
  for (const beat of due) beat(now);
  for (const animation of animations) {
    const time = (animation.playState === "paused" ? Number(animation.currentTime) : 0) + ms;
    animation.pause();
    animation.currentTime = time;
    if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
  now += ms;
  return due.length + animations.length > 0;
}
