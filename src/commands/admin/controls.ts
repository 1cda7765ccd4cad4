import { control, field } from "../ui/controls.ts";

export const controls = {
  home: control("admin", { page: field.count }),
  hide: control("admin-hide", { uses: field.count.optional() }),
  unhide: control("admin-unhide", {}),
  setPrivate: control("admin-private", { isPrivate: field.flag }),
  setEvents: control("admin-events", { byModerators: field.flag }),
  guests: control("admin-guests", { areOff: field.flag }),
  askReset: control("admin-reset", {}),
  reset: control("admin-reset-now", {}),
  selfTest: control("admin-test", { step: field.count }),
};
