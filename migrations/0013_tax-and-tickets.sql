CREATE TABLE `filed_tax_forms` (
	`user_id` text PRIMARY KEY NOT NULL,
	`day` text NOT NULL,
	`line212` text NOT NULL,
	`line213` text NOT NULL,
	`line216` text NOT NULL,
	`line220` text NOT NULL,
	`line221` text NOT NULL,
	`line222` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `ticket_habits` (
	`user_id` text PRIMARY KEY NOT NULL,
	`fee_percent` real,
	`account` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
