-- The lists are separated by spaces. origins has the sites together with the origins of the other URLs.
create table lti_platform (
    id ${id},
    name text not null,
    issuer text not null,
    client_id text not null,
    deployment_ids text not null,
    authorization_url text not null,
    token_url text not null,
    jwks_url text not null,
    token_audience text not null,
    sites text not null,
    origins text not null,
    -- Until busy_until, only this server sends grades to the platform. If it is empty, none does.
    sender text not null default '',
    busy_until bigint not null default 0,
    unique (issuer, client_id)
);

-- Our private keys, as JWKs. The newest one signs.
create table lti_key (
    id ${id},
    jwk text not null,
    created_at bigint not null
);

create table lti_identity (
    platform_id bigint not null references lti_platform (id) on delete cascade,
    subject text not null,
    account_id bigint not null references account (id) on delete cascade,
    primary key (platform_id, subject),
    unique (account_id, platform_id)
);

create table oidc_identity (
    issuer text not null,
    subject text not null,
    account_id bigint not null references account (id) on delete cascade,
    primary key (issuer, subject)
);
create index oidc_identity_account on oidc_identity (account_id);

-- The services' URLs are empty until a launch tells them.
create table lti_course (
    course_id bigint primary key references course (id) on delete cascade,
    platform_id bigint not null references lti_platform (id) on delete cascade,
    context_id text not null,
    title text not null,
    columns_url text not null,
    members_url text not null,
    unique (platform_id, context_id)
);

-- A column of the LMS's gradebook. The URL is empty until the column has been found or created.
create table lti_column (
    id ${id},
    course_id bigint not null references lti_course (course_id) on delete cascade,
    assignment_id bigint not null references assignment (id) on delete cascade,
    url text not null,
    may_create boolean not null,
    unique (assignment_id, url)
);

-- How far one student's grade is on its way to a column. It is looked at again at due_at, and version rises with each
-- change that may move the grade. sent is what the LMS holds, as "points/maximum": empty for nothing, and ? if unknown.
create table lti_score (
    column_id bigint not null references lti_column (id) on delete cascade,
    account_id bigint not null references account (id) on delete cascade,
    version bigint not null default 0,
    state text not null default 'WAITING',
    due_at bigint default 0,
    tries integer not null default 0,
    sent text not null default '',
    problem text not null default '',
    primary key (column_id, account_id)
);
create index lti_score_account on lti_score (account_id);
create index lti_score_due on lti_score (due_at) where due_at is not null;

-- A short-lived secret that carries one step of a flow to the next.
create table ticket (
    secret_hash text primary key,
    kind text not null,
    account_id bigint references account (id) on delete cascade,
    content text not null,
    expires_at bigint not null
);
create index ticket_account on ticket (account_id);
create index ticket_expiry on ticket (expires_at);

-- The platform whose launch began this sign-in.
alter table credential add column platform_id bigint references lti_platform (id) on delete cascade;

-- The role of staff that the member's launches last named.
alter table member add column lms_role text;
