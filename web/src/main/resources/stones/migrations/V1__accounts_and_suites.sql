-- Times are milliseconds since 1970. This SQL runs on SQLite and on PostgreSQL, and both sort names by their bytes.

create table setting (
    name text primary key,
    value text not null
);

create table account (
    id ${id},
    login text collate ${bytewise} not null unique,
    name text not null,
    admin boolean not null,
    password_hash text,
    created_at bigint not null
);

-- A sign-in, an API token or a one-time link. The link that creates the first admin has no account.
create table credential (
    id ${id},
    account_id bigint references account (id) on delete cascade,
    kind text not null,
    secret_hash text not null unique,
    label text not null,
    issuer_id bigint references account (id) on delete cascade,
    created_at bigint not null,
    expires_at bigint not null
);
create index credential_account on credential (account_id);
create index credential_issuer on credential (issuer_id);
create index credential_expiry on credential (expires_at);

create table sign_in_failure (
    attempt_key text primary key,
    failures integer not null,
    wait_until bigint not null
);

create table suite (
    id ${id},
    account_id bigint references account (id) on delete cascade,
    name text collate ${bytewise} not null,
    size integer not null,
    practice boolean not null,
    created_at bigint not null,
    unique (account_id, name)
);
create unique index suite_practice_name on suite (name) where practice;

create table suite_case (
    suite_id bigint not null references suite (id) on delete cascade,
    place integer not null,
    name text not null,
    label text not null,
    grid text not null,
    optimum bigint not null,
    primary key (suite_id, place),
    unique (suite_id, name)
);

create table preview (
    id text primary key,
    account_id bigint not null references account (id) on delete cascade,
    done integer not null,
    total integer not null,
    report text,
    failure text,
    updated_at bigint not null
);
