// Does what the person asked for, and shows the form or the error that comes back.

import { request } from "./connection.js";
import { showError } from "./dom.js";
import { openForm } from "./form.js";

let latest;

/**
 * Resolves with whether it went through. The control, if any, looks busy meanwhile but is never locked.
 * A form opens only for the latest action, so never over what the person has gone on to do.
 */
export async function act(action, control) {
  showError();
  document.dispatchEvent(new Event("acted"));
  control?.classList.add("busy");
  const asked = (latest = request(action));
  const { error, form } = await asked;
  control?.classList.remove("busy");
  if (error) showError(error);
  if (form && asked === latest) openForm(form);
  return !error;
}
