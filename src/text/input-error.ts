/** Something wrong with what a person gave us. Its message names the place and the cause, and is shown as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
}
