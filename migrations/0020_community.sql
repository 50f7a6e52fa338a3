CREATE TABLE `blocks` (
	`user_id` text NOT NULL,
	`blocked_id` text NOT NULL,
	PRIMARY KEY(`user_id`, `blocked_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`blocked_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `blocks_by_blocked` ON `blocks` (`blocked_id`);--> statement-breakpoint
CREATE TABLE `community_profiles` (
	`user_id` text PRIMARY KEY NOT NULL,
	`pseudonym` text NOT NULL,
	`handle` text NOT NULL,
	`bio` text NOT NULL,
	`is_listed` integer NOT NULL,
	`joined_at_ms` integer NOT NULL,
	`suspended_until_ms` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `community_profiles_handle_unique` ON `community_profiles` (`handle`);--> statement-breakpoint
CREATE TABLE `ideas` (
	`post_id` integer PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`symbol` text NOT NULL,
	`is_simulated` integer NOT NULL,
	`terms` text NOT NULL,
	`outcome` text,
	`due_at_ms` integer NOT NULL,
	FOREIGN KEY (`post_id`) REFERENCES `posts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `ideas_by_user` ON `ideas` (`user_id`);--> statement-breakpoint
CREATE INDEX `ideas_due` ON `ideas` (`due_at_ms`) WHERE outcome is null;--> statement-breakpoint
CREATE TABLE `posts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` text NOT NULL,
	`parent_id` integer,
	`body` text NOT NULL,
	`created_at_ms` integer NOT NULL,
	`hidden_for` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `posts_by_user` ON `posts` (`user_id`,`parent_id`);--> statement-breakpoint
CREATE INDEX `posts_by_parent` ON `posts` (`parent_id`);--> statement-breakpoint
CREATE TABLE `reports` (
	`user_id` text NOT NULL,
	`subject_id` text NOT NULL,
	`post_id` integer NOT NULL,
	`reason` text NOT NULL,
	`created_at_ms` integer NOT NULL,
	`is_open` integer NOT NULL,
	PRIMARY KEY(`user_id`, `subject_id`, `post_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`subject_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `reports_by_subject` ON `reports` (`subject_id`,`post_id`);--> statement-breakpoint
CREATE INDEX `reports_by_state` ON `reports` (`is_open`);