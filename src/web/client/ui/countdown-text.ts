export function countdownText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
  const hours = `${Math.floor(minutes / 60)} h`;
  return minutes % 60 > 0 ? `${hours} ${minutes % 60} min` : hours;
}
