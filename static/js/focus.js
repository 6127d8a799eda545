// Moves the focus to each new step or error, and says a roll aloud.

const announcer = document.getElementById("announcer");
let wasTyping = false;

function showError(root) {
  const wrong = root.querySelector("[aria-invalid=true]:is(input, textarea, select), .alert[tabindex]");
  wrong?.closest("details")?.setAttribute("open", "");
  wrong?.focus();
  return Boolean(wrong);
}

document.addEventListener("htmx:beforeSwap", () => {
  wasTyping = document.activeElement.matches("textarea, input:not([type=radio], [type=checkbox])");
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id !== "wizard") return;
  const arrivedByItself = detail.requestConfig.verb === "get";
  if (showError(target) || (arrivedByItself && wasTyping && document.activeElement !== document.body)) return;
  target.querySelector("h1").focus({ preventScroll: true });
  scrollTo({ top: 0 });
  const rolls = [...target.querySelectorAll("[data-announce]")];
  announcer.textContent = rolls.map((roll) => roll.dataset.announce).join(". ");
});

showError(document);
