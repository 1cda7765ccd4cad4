import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("servers").addColumn("reset_after", "bigint").execute();
  await schema
    .createTable("daily_posts")
    .addColumn("guild_id", "text", (column) => column.notNull().primaryKey())
    .addColumn("channel_id", "text")
    .addColumn("language", "text", required)
    .addColumn("hour", "integer", required)
    .addColumn("ping_role_id", "text")
    .addColumn("champion_role_id", "text")
    .addColumn("pause", "text")
    .addColumn("role_problem", "text")
    .addColumn("done_day", "integer", required)
    .addColumn("posted_day", "integer", required)
    .addColumn("retry_at", "bigint", required)
    .addColumn("sent_day", "integer")
    .addColumn("sent_at", "bigint")
    .addColumn("unanswered", "integer", required)
    .addColumn("roles_due_at", "bigint")
    .execute();
  await schema
    .createIndex("daily_posts_due")
    .on("daily_posts")
    .columns(["pause", "done_day", "hour"])
    .where(sql<boolean>`channel_id is not null`)
    .execute();
  await schema.createIndex("daily_posts_by_roles_due").on("daily_posts").column("roles_due_at").execute();
  // No reference to `players`: the role has to be taken from someone who has deleted their data, too.
  await schema
    .createTable("role_holders")
    .addColumn("user_id", "text", required)
    .addColumn("guild_id", "text", required)
    .addColumn("role_id", "text", required)
    .addColumn("is_given", "integer", required)
    .addPrimaryKeyConstraint("role_holders_key", ["user_id", "guild_id", "role_id"])
    .execute();
  await schema.createIndex("role_holders_by_server").on("role_holders").column("guild_id").execute();
  await schema
    .createTable("vacated_places")
    .addColumn("guild_id", "text", required)
    .addColumn("board", "text", required)
    .addColumn("sequence", "bigint", required)
    .addColumn("duration_ms", "bigint")
    .addPrimaryKeyConstraint("vacated_places_key", ["guild_id", "board", "sequence"])
    .execute();
}
