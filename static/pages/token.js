// Signing in from another tab changes the token that forms must carry. This keeps them valid.
function currentToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1];
}

let known = currentToken();

function refresh() {
  const token = currentToken();
  if (!token || token === known) return;
  known = token;
  for (const field of document.querySelectorAll("input[name=csrfmiddlewaretoken]")) field.setAttribute("value", token);
}

for (const event of ["click", "change", "submit"]) document.addEventListener(event, refresh, { capture: true });
