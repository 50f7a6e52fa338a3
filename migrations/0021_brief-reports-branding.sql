CREATE TABLE `brandings` (
	`user_id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`colour` text NOT NULL,
	`version` text NOT NULL,
	`logo_format` text,
	`logo_base64` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `brief_subscriptions` (
	`user_id` text PRIMARY KEY NOT NULL,
	`hour` integer NOT NULL,
	`due_at_ms` integer,
	`last_day` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `brief_subscriptions_due` ON `brief_subscriptions` (`due_at_ms`) WHERE "brief_subscriptions"."due_at_ms" is not null;--> statement-breakpoint
CREATE TABLE `alert_tallies` (
	`user_id` text NOT NULL,
	`month` text NOT NULL,
	`subject` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`user_id`, `month`, `subject`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `report_notices` (
	`user_id` text PRIMARY KEY NOT NULL,
	`month` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `preferences` ADD `hides_first_steps` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `entitlements_by_plan` ON `entitlements` (`plan`,`ends_at_ms`);