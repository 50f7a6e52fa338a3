CREATE TABLE `contact_replies` (
	`id` text PRIMARY KEY NOT NULL,
	`message_id` integer NOT NULL,
	`body` text NOT NULL,
	`created_at_ms` integer NOT NULL,
	FOREIGN KEY (`message_id`) REFERENCES `contact_messages`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `contact_replies_by_message` ON `contact_replies` (`message_id`,`created_at_ms`);--> statement-breakpoint
CREATE TABLE `campaigns` (
	`id` text PRIMARY KEY NOT NULL,
	`subject` text NOT NULL,
	`body` text NOT NULL,
	`link_label` text,
	`link_url` text,
	`status` text NOT NULL,
	`created_at_ms` integer NOT NULL,
	`started_at_ms` integer,
	`recipient_count` integer DEFAULT 0 NOT NULL,
	`sent_count` integer DEFAULT 0 NOT NULL,
	`refused_count` integer DEFAULT 0 NOT NULL,
	`unsure_count` integer DEFAULT 0 NOT NULL,
	`cursor` text DEFAULT '' NOT NULL,
	`batch_end` text,
	`batch_tried_at_ms` integer,
	`failures` integer DEFAULT 0 NOT NULL,
	`last_error` text,
	`due_at_ms` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_status` ON `campaigns` (`status`,`due_at_ms`);--> statement-breakpoint
CREATE TABLE `health_days` (
	`day_ms` integer NOT NULL,
	`name` text NOT NULL,
	`ok` integer NOT NULL,
	`degraded` integer NOT NULL,
	`down` integer NOT NULL,
	`missed` integer NOT NULL,
	PRIMARY KEY(`day_ms`, `name`)
);
--> statement-breakpoint
CREATE TABLE `heartbeat` (
	`id` integer PRIMARY KEY NOT NULL,
	`fired_at_ms` integer NOT NULL,
	`ran_at_ms` integer NOT NULL,
	CONSTRAINT "heartbeat_single_row" CHECK(id = 1)
);
--> statement-breakpoint
CREATE TABLE `announcements` (
	`id` text PRIMARY KEY NOT NULL,
	`title` text NOT NULL,
	`body` text NOT NULL,
	`status` text NOT NULL,
	`created_at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `announcements_by_status` ON `announcements` (`status`,`created_at_ms`);--> statement-breakpoint
CREATE TABLE `support_messages` (
	`id` text PRIMARY KEY NOT NULL,
	`ticket_id` text NOT NULL,
	`is_from_staff` integer NOT NULL,
	`body` text NOT NULL,
	`created_at_ms` integer NOT NULL,
	FOREIGN KEY (`ticket_id`) REFERENCES `support_tickets`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `support_messages_by_ticket` ON `support_messages` (`ticket_id`,`created_at_ms`);--> statement-breakpoint
CREATE TABLE `support_tickets` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`subject` text NOT NULL,
	`status` text NOT NULL,
	`is_priority` integer NOT NULL,
	`since_ms` integer NOT NULL,
	`created_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `support_tickets_by_user` ON `support_tickets` (`user_id`,`since_ms`);--> statement-breakpoint
CREATE INDEX `support_tickets_by_status` ON `support_tickets` (`status`,`since_ms`);--> statement-breakpoint
ALTER TABLE `contact_messages` ADD `status` text DEFAULT 'open' NOT NULL;--> statement-breakpoint
CREATE INDEX `contact_messages_by_status` ON `contact_messages` (`status`,`created_at_ms`);--> statement-breakpoint
ALTER TABLE `newsletter_subscribers` ADD `stop_cause` text;--> statement-breakpoint
ALTER TABLE `preferences` ADD `dismissed_announcements` text DEFAULT '[]' NOT NULL;