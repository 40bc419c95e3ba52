
// The page of `explain --html`, in which this follows stepper.js. Its address holds the place.
const stepper = new Stepper(document.getElementById("stepper"), {
  keysFrom: window,
  onShow: (order, step) => history.replaceState(null, "", `#order=${order}&step=${step}`),
});

function placeInAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  return { order: Number(address.get("order")), step: Number.parseInt(address.get("step"), 10) || 1 };
}

stepper.load(JSON.parse(document.getElementById("data").textContent), placeInAddress());
addEventListener("hashchange", () => stepper.goTo(placeInAddress()));
