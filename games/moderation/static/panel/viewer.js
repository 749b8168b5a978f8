// The arrow keys step through a game, except while someone is typing.
const STEPS = { ArrowLeft: "prev", ArrowRight: "next" };

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, textarea, select");
  if (event.key in STEPS && !typing && !event.altKey && !event.metaKey) {
    document.querySelector(`a[rel=${STEPS[event.key]}][href]`)?.click();
  }
});

const current = document.querySelector(".moves [aria-current]");
if (current) {
  current.parentElement.scrollTop = current.offsetTop - current.parentElement.clientHeight / 2;
}
