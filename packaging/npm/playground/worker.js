// The model's side of model_worker.js.
import { ask } from "../src/model.js";

onmessage = ({ data: request }) => {
  try {
    postMessage({ answer: ask(request) });
  } catch (error) {
    postMessage({ error: error.message });
  }
};
