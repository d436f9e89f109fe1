-- Each change draws a new stamp, so a write can tell without reading the whole row that the assignment is as it was.
alter table assignment add column stamp bigint not null default 0;
