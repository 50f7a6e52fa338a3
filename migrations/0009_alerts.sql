CREATE TABLE `alert_channels` (
	`user_id` text NOT NULL,
	`channel` text NOT NULL,
	`address` text,
	`label` text NOT NULL,
	`not_before_ms` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`user_id`, `channel`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `alert_events` (
	`key` text PRIMARY KEY NOT NULL,
	`event` text NOT NULL,
	`at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `alert_firings` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`alert_id` text,
	`event_key` text NOT NULL,
	`event_at_ms` integer NOT NULL,
	`subject` text NOT NULL,
	`title` text NOT NULL,
	`body` text NOT NULL,
	`path` text NOT NULL,
	`is_urgent` integer NOT NULL,
	`fired_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `alert_firings_once` ON `alert_firings` (`alert_id`,`event_key`);--> statement-breakpoint
CREATE INDEX `alert_firings_by_subject` ON `alert_firings` (`alert_id`,`subject`,`event_at_ms`);--> statement-breakpoint
CREATE INDEX `alert_firings_by_user` ON `alert_firings` (`user_id`,`fired_at_ms`);--> statement-breakpoint
CREATE INDEX `alert_firings_by_time` ON `alert_firings` (`fired_at_ms`);--> statement-breakpoint
CREATE TABLE `alert_messages` (
	`id` text PRIMARY KEY NOT NULL,
	`firing_id` text NOT NULL,
	`channel` text NOT NULL,
	`status` text NOT NULL,
	`cause` text,
	`http_status` integer,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at_ms` integer,
	`expires_at_ms` integer NOT NULL,
	FOREIGN KEY (`firing_id`) REFERENCES `alert_firings`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `alert_messages_once` ON `alert_messages` (`firing_id`,`channel`);--> statement-breakpoint
CREATE INDEX `alert_messages_due` ON `alert_messages` (`due_at_ms`) WHERE "alert_messages"."due_at_ms" is not null;--> statement-breakpoint
CREATE TABLE `alerts` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`name` text,
	`rule` text NOT NULL,
	`topic` text NOT NULL,
	`target` text NOT NULL,
	`repeat` text NOT NULL,
	`channels` text NOT NULL,
	`is_urgent` integer NOT NULL,
	`status` text NOT NULL,
	`armed_at_ms` integer NOT NULL,
	`wake_above` real,
	`wake_below` real,
	`is_feed_late` integer DEFAULT false NOT NULL,
	`last_fired_at_ms` integer,
	`created_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `alerts_by_user` ON `alerts` (`user_id`,`created_at_ms`);--> statement-breakpoint
CREATE INDEX `alerts_by_topic` ON `alerts` (`status`,`topic`,`target`);--> statement-breakpoint
CREATE INDEX `alerts_waking_above` ON `alerts` (`target`,`wake_above`) WHERE "alerts"."wake_above" is not null;--> statement-breakpoint
CREATE INDEX `alerts_waking_below` ON `alerts` (`target`,`wake_below`) WHERE "alerts"."wake_below" is not null;--> statement-breakpoint
CREATE TABLE `quiet_hours` (
	`user_id` text PRIMARY KEY NOT NULL,
	`starts_at` text NOT NULL,
	`ends_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `telegram_invitations` (
	`user_id` text PRIMARY KEY NOT NULL,
	`code_hash` text NOT NULL,
	`bot_name` text NOT NULL,
	`expires_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `telegram_invitations_codeHash_unique` ON `telegram_invitations` (`code_hash`);--> statement-breakpoint
CREATE INDEX `telegram_invitations_by_expiry` ON `telegram_invitations` (`expires_at_ms`);