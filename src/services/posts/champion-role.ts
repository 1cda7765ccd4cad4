import { daysInWeek, weekOf } from "../../games/days.ts";
import {
  changePostRow,
  readPostRow,
  readRoleHolders,
  removeRoleHolder,
  saveRoleHolder,
} from "../../storage/posts/index.ts";
import type { DailyPostRow, RoleHolderRow } from "../../storage/posts/tables.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Backend } from "../actor.ts";
import { readLeader } from "../leaderboards/league.ts";
import type { RoleChange, RoleProblem } from "./messenger.ts";
import { dailiesOf } from "./report.ts";
import { retryMs, type Sender } from "./sending.ts";

async function rightfulHolder(backend: Backend, row: DailyPostRow): Promise<RoleHolderRow | null> {
  const { guild_id, channel_id, champion_role_id: role_id } = row;
  if (channel_id === null || role_id === null) return null;
  const lastWeek = weekOf(backend.today()) - daysInWeek;
  const champion = await readLeader(backend, dailiesOf(backend, guild_id), lastWeek);
  return champion && { guild_id, role_id, user_id: champion.userId, is_given: 0 };
}

function isProblem(outcome: RoleChange): outcome is RoleProblem {
  return outcome.startsWith("role-");
}

function isRefused(outcome: RoleChange): boolean {
  return outcome === "role-forbidden" || outcome === "role-two-factor";
}

async function paced({ pace }: Sender, request: () => Promise<RoleChange>): Promise<RoleChange> {
  await pace.nextTurn();
  const outcome = await request();
  if (isRefused(outcome) || outcome === "server-gone") await pace.refused();
  return outcome;
}

/** An admin may have added powers to the role since it was picked. */
function check(sender: Sender, { guild_id, role_id }: RoleHolderRow): Promise<RoleChange> {
  return paced(sender, () => sender.messenger.checkRole(guild_id, role_id, sender.pace.nextTurn));
}

function change(sender: Sender, holder: RoleHolderRow, has: boolean): Promise<RoleChange> {
  return paced(sender, () => sender.messenger.setRole(holder.guild_id, holder.user_id, holder.role_id, has));
}

async function take(sender: Sender, holder: RoleHolderRow): Promise<RoleChange> {
  const { db } = sender.backend;
  const outcome = await change(sender, holder, false);
  // Nothing is kept of one who has deleted their data, even if the role then stays with them.
  const triesAgain =
    outcome === "failed" || (isRefused(outcome) && (await readShownName(db, holder.user_id, null)));
  if (!triesAgain) await removeRoleHolder(db, holder);
  return outcome === "role-gone" ? "done" : outcome;
}

async function give(sender: Sender, holder: RoleHolderRow): Promise<RoleChange> {
  const { db } = sender.backend;
  await saveRoleHolder(db, holder);
  const outcome = await change(sender, holder, true);
  if (outcome === "done") await saveRoleHolder(db, { ...holder, is_given: 1 });
  else if (outcome !== "failed") await removeRoleHolder(db, holder);
  return outcome;
}

/** Takes the role from whoever it was given to before, and gives it to last week's champion unless it has powers. */
export async function passRoleOn(sender: Sender, guildId: string): Promise<void> {
  const { backend } = sender;
  const { db, now, calendar } = backend;
  const row = await readPostRow(db, guildId);
  if (!row || row.roles_due_at === null || row.roles_due_at > now()) return;
  const claim = { guild_id: guildId, roles_due_at: now() + 6 * retryMs };
  if (!(await changePostRow(db, { guild_id: guildId, roles_due_at: row.roles_due_at }, claim))) return;

  const rightful = await rightfulHolder(backend, row);
  const checked = rightful ? await check(sender, rightful) : "done";
  const holders = await readRoleHolders(db, guildId);
  const kept = holders.find(
    ({ user_id, role_id }) =>
      user_id === rightful?.user_id && role_id === rightful.role_id && checked !== "role-powerful",
  );
  const outcomes: RoleChange[] = [];
  for (const holder of holders) if (holder !== kept) outcomes.push(await take(sender, holder));
  outcomes.push(checked === "done" && rightful && !kept?.is_given ? await give(sender, rightful) : checked);

  // After a failure the claim is left to expire, which makes the role due again.
  if (outcomes.includes("failed")) return;
  const role_problem = outcomes.find(isProblem) ?? null;
  const tomorrow = calendar.startOf(backend.today() + 1);
  const isOver = role_problem === null && (row.channel_id === null || row.champion_role_id === null);
  await changePostRow(db, claim, { role_problem, roles_due_at: isOver ? null : tomorrow });
}
