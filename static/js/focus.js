// Moves the focus to each new step or error, and says a roll aloud.

const announcer = document.getElementById("announcer");
let wasTyping = false;
let lastMessage;
let lastStep;

function showError(root) {
  const wrong = root.querySelector("[aria-invalid=true]:is(input, textarea, select), .alert[tabindex]");
  wrong?.closest("details")?.setAttribute("open", "");
  wrong?.focus();
  return Boolean(wrong);
}

function announceReply(thread) {
  const newest = thread.lastElementChild;
  if (newest && newest.dataset.message !== lastMessage) announcer.textContent = newest.querySelector("div").textContent;
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  lastMessage = detail.target.lastElementChild?.dataset.message;
  lastStep = detail.target.dataset.step;
  wasTyping = document.activeElement.matches("textarea, input:not([type=radio], [type=checkbox])");
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id !== "wizard" && detail.requestConfig.verb === "post") showError(target);
  if (target.matches(".thread")) announceReply(target);
  if (target.id !== "wizard") return;
  const arrivedByItself = detail.requestConfig.verb === "get";
  // A message in the scene redraws the page too, and the reader stays where they are.
  if (arrivedByItself && target.dataset.step === lastStep) return;
  if (showError(target) || (arrivedByItself && wasTyping && document.activeElement !== document.body)) return;
  target.querySelector("h1").focus({ preventScroll: true });
  scrollTo({ top: 0 });
  const rolls = [...target.querySelectorAll("[data-announce]")];
  announcer.textContent = rolls.map((roll) => roll.dataset.announce).join(". ");
});

showError(document);
