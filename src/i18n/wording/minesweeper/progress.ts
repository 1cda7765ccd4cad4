/** Progress is shown in tenths, so that most clicks need no edit of a race's public message. */
const barLength = 10;

export function progressBar(share: number): string {
  const filled = Math.floor(share * barLength);
  return "▰".repeat(filled) + "▱".repeat(barLength - filled);
}
