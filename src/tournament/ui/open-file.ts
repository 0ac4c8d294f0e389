import { InputError } from "../../text/input-error.ts";
import { toast } from "../../ui/toast.tsx";

const LIMIT_MB = 2;

/** Reads a file that a person has picked. What is wrong with it is shown, with its name. */
export async function openFile<Value>(
  file: File,
  read: (bytes: Uint8Array) => Value | Promise<Value>,
  show = (fault: string): void => toast(fault, "bad"),
): Promise<Value | undefined> {
  try {
    if (file.size > LIMIT_MB * 1024 * 1024) throw new InputError(`this is larger than the limit of ${LIMIT_MB} MB`);
    return await read(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    show(`${file.name}: ${error.message}`);
    return undefined;
  }
}
