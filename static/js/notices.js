// The sentence that floats over the page, and the count of unread notices in the header.

const SHOWN_FOR = 5000;
const notice = document.getElementById("notice");
const unread = document.getElementById("unread");
let timer;

function fadeSoon() {
  clearTimeout(timer);
  const lasting = notice.querySelector("[data-refused]");
  timer = setTimeout(() => notice.replaceChildren(), lasting ? 3 * SHOWN_FOR : SHOWN_FOR);
}

export function refuse(sentence) {
  const line = document.createElement("p");
  line.dataset.refused = "";
  line.textContent = sentence;
  notice.replaceChildren(line);
  fadeSoon();
}

fadeSoon();
notice.addEventListener("htmx:afterSwap", fadeSoon);
notice.addEventListener("click", () => notice.replaceChildren());
// What was said of the last try is no longer true.
document.addEventListener("sending", () => notice.querySelector("[data-refused]")?.remove());

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  const count = detail.xhr.getResponseHeader("Chargen-Unread");
  if (unread && count) Object.assign(unread, { textContent: count, hidden: count === "0" });
});
