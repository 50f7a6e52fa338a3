CREATE TABLE `import_drafts` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`portfolio_id` text NOT NULL,
	`file_name` text NOT NULL,
	`part_count` integer NOT NULL,
	`options` text NOT NULL,
	`decisions` text NOT NULL,
	`format` text,
	`row_count` integer,
	`progress` real,
	`created_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `import_drafts_by_user` ON `import_drafts` (`user_id`,`created_at_ms`);--> statement-breakpoint
CREATE INDEX `import_drafts_by_time` ON `import_drafts` (`created_at_ms`);--> statement-breakpoint
CREATE TABLE `import_failures` (
	`day_ms` integer NOT NULL,
	`format` text NOT NULL,
	`reason` text NOT NULL,
	`files` integer NOT NULL,
	PRIMARY KEY(`day_ms`, `format`, `reason`)
);
--> statement-breakpoint
CREATE TABLE `import_parts` (
	`draft_id` text NOT NULL,
	`position` integer NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`draft_id`, `position`),
	FOREIGN KEY (`draft_id`) REFERENCES `import_drafts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `import_traces` (
	`user_id` text NOT NULL,
	`import_id` text NOT NULL,
	`key` text NOT NULL,
	`leg_group` text,
	PRIMARY KEY(`user_id`, `import_id`, `key`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `risk_limits` (
	`user_id` text NOT NULL,
	`portfolio_id` text NOT NULL,
	`ceilings` text NOT NULL,
	`channels` text NOT NULL,
	`breached` text NOT NULL,
	`due_at_ms` integer NOT NULL,
	PRIMARY KEY(`user_id`, `portfolio_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `risk_limits_due` ON `risk_limits` (`due_at_ms`);--> statement-breakpoint
ALTER TABLE `imports` ADD `file_name` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `imports` ADD `format` text DEFAULT 'vigie' NOT NULL;--> statement-breakpoint
ALTER TABLE `imports` ADD `time_zone` text;--> statement-breakpoint
ALTER TABLE `imports` ADD `rows` text;--> statement-breakpoint
ALTER TABLE `imports` ADD `created_at_ms` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `imports_by_status` ON `imports` (`status`,`created_at_ms`);