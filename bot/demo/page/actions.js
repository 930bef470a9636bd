// Does what the person asked for, and shows the form or the error that comes back.

import { request } from "./connection.js";
import { showError } from "./dom.js";
import { openForm } from "./form.js";

/** Resolves with whether it went through. The control, if any, looks busy meanwhile but is never locked. */
export async function act(action, control) {
  showError();
  document.dispatchEvent(new Event("acted"));
  control?.classList.add("busy");
  const { error, form } = await request(action);
  control?.classList.remove("busy");
  if (error) showError(error);
  if (form) openForm(form);
  return !error;
}
