// Keeps answers that have not been sent yet through a reload, or a post that finds no server.
const PREFIX = "unsent:";
const form = document.forms[0];
const key = `${PREFIX}${location.pathname}:${new FormData(form).get("step")}`;
const fields = [...form.querySelectorAll("textarea"), ...form.querySelectorAll("input")];

function restore() {
  // Another page of the path means that those were stored, or withdrawn.
  for (const old of Object.keys(sessionStorage)) {
    if (old.startsWith(PREFIX) && old !== key) sessionStorage.removeItem(old);
  }
  /** @type {Record<string, string>} */
  const answers = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  for (const field of fields.filter(({ name }) => name in answers)) {
    if (field instanceof HTMLTextAreaElement) field.value = answers[field.name];
    else field.checked = field.value === answers[field.name];
  }
}

function keep() {
  const answered = fields.filter((field) => field instanceof HTMLTextAreaElement || field.checked);
  const answers = Object.fromEntries(answered.map(({ name, value }) => [name, value]));
  sessionStorage.setItem(key, JSON.stringify(answers));
}

restore();
form.addEventListener("input", keep);
