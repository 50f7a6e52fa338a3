CREATE TABLE `holdings_consents` (
	`user_id` text PRIMARY KEY NOT NULL,
	`host` text NOT NULL,
	`agreed_at_ms` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `instruction_versions` (
	`specialist` text NOT NULL,
	`version` integer NOT NULL,
	`text` text NOT NULL,
	`restored_from` integer,
	`saved_at_ms` integer NOT NULL,
	PRIMARY KEY(`specialist`, `version`)
);
--> statement-breakpoint
CREATE TABLE `model_runs` (
	`id` text PRIMARY KEY NOT NULL,
	`day` text NOT NULL,
	`specialist` text NOT NULL,
	`outcome` text NOT NULL,
	`input_tokens` integer DEFAULT 0 NOT NULL,
	`output_tokens` integer DEFAULT 0 NOT NULL,
	`is_estimated` integer DEFAULT false NOT NULL,
	`cost_micros` integer NOT NULL,
	`cited_figures` integer DEFAULT 0 NOT NULL,
	`withheld_figures` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX `model_runs_by_day` ON `model_runs` (`day`,`cost_micros`);--> statement-breakpoint
CREATE TABLE `own_instructions` (
	`user_id` text NOT NULL,
	`specialist` text NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`user_id`, `specialist`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
