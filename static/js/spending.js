// Says what an offer in words would leave.

function showWhatIsLeft(form) {
  const left = Number(form.dataset[form.elements.currency.value]) - Number(form.elements.amount.value);
  const sentence = left < 0 ? `${-left} more than you have free` : `Leaves ${left} free`;
  form.querySelector("[data-leaves]").textContent = Number.isInteger(left) ? sentence : "";
}

document.addEventListener("input", ({ target }) => target.form?.matches(".spend") && showWhatIsLeft(target.form));
htmx.onLoad((root) => root.querySelectorAll("form.spend").forEach(showWhatIsLeft));
