// Tells the page around the frame how tall this one is, and how the session ended. Never anything that was entered.

const { origins, sessionId } = document.querySelector("meta[name=askback-frame]").dataset;

// The browser delivers a message only to the origin that it names, and logs an error for any other.
const parentOrigin = location.ancestorOrigins?.[0];
const listed = origins.split(" ");
const targets = listed.includes(parentOrigin) ? [parentOrigin] : listed;
const told = new Map();

function tell(event, more = {}) {
  const message = { source: "askback", event, session_id: sessionId, ...more };
  if (parent === window || told.get(event) === JSON.stringify(message)) return;
  told.set(event, JSON.stringify(message));
  for (const origin of targets) parent.postMessage(message, origin);
}

function report() {
  tell("resize", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  const ended = document.querySelector("#live[data-ended]");
  if (ended) tell(ended.dataset.ended);
}

report(); // A frame that is out of sight is not observed until it is scrolled to.
new ResizeObserver(report).observe(document.body);
document.addEventListener("htmx:afterSettle", report);

// No other page of Askback can be framed, and another site's should not replace the form.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href]");
  if (link && !(link.origin === location.origin && /^(\/embed)?\/a\//.test(link.pathname))) link.target = "_blank";
});
