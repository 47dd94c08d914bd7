// Letting go makes a click too, which must not count as a second tap.
// By the events' own times, as a slow phone may come to the click much later.

const SAME_TAP_MS = 400;
let liftedAt = -Infinity;

export function noteLift({ timeStamp }) {
  liftedAt = timeStamp;
}

addEventListener("pointerup", noteLift, { capture: true });

export const followsALift = ({ timeStamp }) => timeStamp - liftedAt < SAME_TAP_MS;
