CREATE TABLE `feature_months` (
	`month` text NOT NULL,
	`feature` text NOT NULL,
	`members` integer NOT NULL,
	`active` integer,
	PRIMARY KEY(`month`, `feature`)
);
--> statement-breakpoint
CREATE TABLE `funnel_days` (
	`day_ms` integer PRIMARY KEY NOT NULL,
	`signed_up` integer NOT NULL,
	`confirmed` integer NOT NULL,
	`started` integer NOT NULL,
	`paid` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `measurements` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL,
	`at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `retention_runs` (
	`rule` text PRIMARY KEY NOT NULL,
	`deleted_rows` integer NOT NULL,
	`at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `affiliate_clicks_by_day` ON `affiliate_clicks` (`day_ms`);--> statement-breakpoint
CREATE INDEX `affiliate_conversions_by_time` ON `affiliate_conversions` (`created_at_ms`);--> statement-breakpoint
CREATE INDEX `commission_entries_by_time` ON `commission_entries` (`created_at_ms`);--> statement-breakpoint
CREATE INDEX `signals_by_close` ON `signals` (shelf,outcome ->> 'closedAtMs');