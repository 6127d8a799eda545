// The sentence that floats over the page, and what is said when a request fails.

const SHOWN_FOR = 5000;
const notice = document.getElementById("notice");
let timer;

function fadeSoon() {
  clearTimeout(timer);
  const lasting = notice.querySelector("[data-refused]");
  timer = setTimeout(() => notice.replaceChildren(), lasting ? 3 * SHOWN_FOR : SHOWN_FOR);
}

function refuse(sentence) {
  const line = document.createElement("p");
  line.dataset.refused = "";
  line.textContent = sentence;
  notice.replaceChildren(line);
  fadeSoon();
}

function whenSending(sentence) {
  return ({ detail }) => {
    if (detail.requestConfig.verb === "post" && !detail.elt.matches("[data-preview]")) refuse(sentence);
  };
}

fadeSoon();
notice.addEventListener("htmx:afterSwap", fadeSoon);
notice.addEventListener("click", () => notice.replaceChildren());
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, whenSending("That could not be sent. What you entered is still here, and it is safe to send it again."));
}
document.addEventListener("htmx:responseError", whenSending("Something went wrong on the server. What you entered is still here: try again."));
