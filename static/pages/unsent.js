// Keeps answers that have not been sent yet through a reload, or a post that finds no server.
const PREFIX = "unsent:";
const form = document.forms[0];
const key = `${PREFIX}${location.pathname}:${new FormData(form).get("step")}`;
const fields = [...form.querySelectorAll("textarea"), ...form.querySelectorAll("input")].filter(
  ({ name, type }) => name && type !== "hidden",
);

/**
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @returns {field is HTMLInputElement & {type: "radio" | "checkbox"}}
 */
function isChoice(field) {
  return field.type === "radio" || field.type === "checkbox";
}

function restore() {
  // Another page of the path means that those were stored, or withdrawn.
  for (const old of Object.keys(sessionStorage)) {
    if (old.startsWith(PREFIX) && old !== key) sessionStorage.removeItem(old);
  }
  const answers = new URLSearchParams(sessionStorage.getItem(key) ?? "");
  for (const field of fields.filter(({ name }) => answers.has(name))) {
    if (isChoice(field)) field.checked = answers.getAll(field.name).includes(field.value);
    else field.value = answers.get(field.name) ?? "";
  }
}

function keep() {
  const answered = fields.filter((field) => !isChoice(field) || field.checked);
  const answers = new URLSearchParams(answered.map(({ name, value }) => [name, value]));
  sessionStorage.setItem(key, String(answers));
}

restore();
form.addEventListener("input", keep);
