/* tickwise-html:
<div id="app" class="a  b"><p title='x "y"'>one &amp; <b>two</b></p><br/><input disabled></div>
*/
const show = (...values) => console.log(JSON.stringify(values));
show(document.body.innerHTML, app.textContent, app.className, app.tagName, app.nodeType);
show(app.children.length, app.childNodes.length, app.firstChild.nextSibling.nodeName);
show(document.querySelector("#app > p b").outerHTML, document.querySelector("body > p"));
show([...document.querySelectorAll("b, .a, [disabled]")].map((one) => one.tagName));
show(app.lastChild.disabled, app.querySelector("b").closest("div.b") === app, app.matches("p"));

const live = document.getElementsByTagName("li");
const still = document.querySelectorAll("li");
const observer = new MutationObserver(() => {});
observer.observe(app, { subtree: true, childList: true, attributeOldValue: true, characterData: true });
function step(change) {
  const result = change();
  const records = observer.takeRecords().map((record) => [
    record.type,
    record.target.nodeName,
    record.addedNodes.length,
    record.removedNodes.length,
    record.attributeName,
    record.oldValue,
    record.previousSibling?.nodeName,
  ]);
  show(typeof result === "object" ? null : result, app.outerHTML, records, live.length, still.length);
}
step(() => (app.innerHTML = "<ul><li>1</li><li>2</li></ul>"));
step(() => app.firstChild.appendChild(live[0]));
step(() => app.firstChild.insertBefore(document.createElement("LI"), live[1]));
step(() => app.prepend("a < b", document.createElement("hr")));
step(() => {
  const fragment = document.createDocumentFragment();
  fragment.append("x", document.createElement("li"));
  live[0].after(fragment);
});
step(() => live[0].remove());
step(() => (app.firstChild.data = "changed"));
step(() => (app.textContent = ""));
step(() => (app.textContent = ""));
step(() => (app.textContent = 7));
step(() => app.classList.toggle("c"));
step(() => app.classList.toggle("c", true));
step(() => app.classList.remove("a", "nothing"));
step(() => (app.dataset.userId = 3));
step(() => delete app.dataset.userId);
step(() => app.removeAttribute("absent"));
step(() => (app.hidden = true));
step(() => (app.style.width = "50%"));
step(() => (app.style.backgroundColor = "red"));
step(() => (app.style.width = ""));

var name = 5;
function stop() {}
show(name, typeof stop, window.app === app, "app" in window, self === globalThis, typeof require);
