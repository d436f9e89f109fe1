-- A course is hidden first, and its rows are then deleted a batch at a time.
alter table course add column deleted boolean not null default false;

-- Deleting an account looks for its rows in these tables.
create index extension_account on extension (account_id);
create index grade_override_account on grade_override (account_id);

-- When a page last asked for the preview. Solving stops once nobody waits for it.
alter table preview add column asked_at bigint not null default 0;
