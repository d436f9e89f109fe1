package stones.web;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import stones.web.store.Engine;

/** Runs a subclass of {@link JudgeTest} on SQLite and on PostgreSQL. */
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedClass
@EnumSource(Engine.class)
@interface OnBothEngines {}
