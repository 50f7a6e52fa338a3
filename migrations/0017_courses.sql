CREATE TABLE `courses` (
	`id` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL,
	`is_published` integer NOT NULL,
	`live` text,
	`draft` text,
	`revision` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `lesson_progress` (
	`user_id` text NOT NULL,
	`course_id` text NOT NULL,
	`lesson_id` text NOT NULL,
	`right_answers` integer NOT NULL,
	`question_count` integer NOT NULL,
	`passed_at_ms` integer,
	PRIMARY KEY(`user_id`, `course_id`, `lesson_id`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `lesson_progress_by_course` ON `lesson_progress` (`course_id`,`user_id`);