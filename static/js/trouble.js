// When a request fails, the page stays as it is and says why. An element marked data-own-errors says so itself.

const notice = document.getElementById("trouble");

function show(kind) {
  notice.hidden = !kind;
  for (const line of notice.children) line.hidden = line.dataset.trouble !== kind;
}

document.addEventListener("htmx:sendError", ({ target }) => {
  if (!target.closest("[data-live], [data-own-errors]")) show("offline");
});
document.addEventListener("htmx:responseError", ({ target, detail }) => {
  if (target.closest("[data-own-errors]")) return;
  if (detail.xhr.status === 401) show("signed-out");
  else if (!target.closest("[data-live]")) show("failed");
});
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && show(null));

// The browser's own error page would replace the form. A server on this machine answers offline too, so ask it.
let isReachable = false;
addEventListener("submit", async (event) => {
  if (navigator.onLine || isReachable || event.defaultPrevented || event.target.method !== "post") return;
  event.preventDefault();
  isReachable = await fetch("/healthz").then(Boolean, () => false);
  if (isReachable) HTMLFormElement.prototype.requestSubmit.call(event.target, event.submitter);
  else show("offline");
  isReachable = false;
});

// Signing in again, in another tab, outdates the token that this page was given.
// A framed page goes without cookies.
const cookieToken = () => (window === top ? document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] : undefined);
const firstToken = cookieToken();
document.addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
  if (cookieToken() !== firstToken && formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", cookieToken());
});

document.querySelector("[data-resend] button")?.click();
