export const fullPage = true;

export default function home(studio) {
  return studio.open("laptop", "");
}
