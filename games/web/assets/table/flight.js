// Cards glide in from where they came from, so that the eye can follow a move.

const FLIGHT = { duration: 320, easing: "cubic-bezier(.2, .8, .3, 1)" };

/** Return a `mounted` hook that flies an element in from the first of `origins` that is on show. */
export function flyFrom(...origins) {
  return (element) => {
    const origin = origins
      .map((selector) => selector && document.querySelector(selector))
      .find(Boolean);
    if (!origin || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [from, to] = [origin, element].map((each) => each.getBoundingClientRect());
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const y = from.y + from.height / 2 - to.y - to.height / 2;
    element.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [0.7, 1] }, FLIGHT);
  };
}
