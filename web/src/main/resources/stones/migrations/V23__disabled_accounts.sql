-- A disabled account keeps its password, its identities and its work, and is given no sign-in, token or link.
alter table account add column disabled boolean not null default false;
