package stones.web;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("stones");

    private static final String[] GROUND = {"stones.web.common..", "stones.web.http..", "stones.web.db.."};

    /** Each package of {@code web} may use only those before it. */
    private static final List<String> ORDER =
            List.of("common db http grading account course suite assignment submission roster lti report".split(" "));

    /** What a package may not use, although it comes before it. */
    private static final Map<String, Set<String>> NOT_USED = Map.of(
            "http", Set.of("db"),
            "grading", Set.of("common", "db", "http"),
            "account", Set.of("grading"),
            "suite", Set.of("grading"),
            "roster", Set.of("submission"));

    private static final DescribedPredicate<JavaClass> IN_A_FEATURE = resideInAPackage("stones.web.*..")
            .and(resideOutsideOfPackages(GROUND))
            .and(resideOutsideOfPackages("stones.web.cli", "stones.web.grading"));

    @ParameterizedTest
    @CsvSource({
        "stones.reference.., stones.testcases.. stones.grader.. stones.web.. java.io.. java.nio.. java.net..",
        "stones.testcases.., stones.grader.. stones.web..",
        "stones.grader.., stones.web.. java.sql.. org.eclipse..",
        "stones.reference.proof.., stones.reference.flow..",
        "stones.reference.textbook.., stones.reference.flow.. stones.reference.proof.."
    })
    void aPackageUsesNothingItShouldNot(String from, String forbidden) {
        noClasses()
                .that()
                .resideInAPackage(from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden.split(" "))
                .check(CODE);
    }

    @Test
    void theSimulatorSharesNothingWithTheSolvers() {
        noClasses()
                .that()
                .haveSimpleName("Simulator")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("stones.reference.*..")
                .check(CODE);
    }

    @Test
    void theLibraryExposesNoOtherPackageOfOurs() {
        List<String> exposed = CODE.stream()
                .filter(type -> type.getPackageName().equals("stones.grader.api"))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .map(type -> type.getPackageName())
                .filter(name -> name.startsWith("stones"))
                .toList();
        assertThat(exposed).containsOnly("stones.grader.api");
    }

    @Test
    void gradingIsPure() {
        classes()
                .that()
                .resideInAPackage("stones.web.grading")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "stones.web.grading",
                        "stones.grader..",
                        "java.lang..",
                        "java.util..",
                        "java.time..",
                        "java.math..",
                        "com.fasterxml.jackson.annotation",
                        "org.jspecify..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("stones.web.grading")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("Clock")
                .orShould()
                .callMethod(Instant.class, "now")
                .check(CODE);
    }

    @Test
    void thePackagesOfWebStandInOneOrder() {
        LayeredArchitecture layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("root")
                .definedBy("stones.web", "stones.web.cli");
        for (String name : ORDER) {
            layers = layers.layer(name).definedBy("stones.web." + name + "..");
        }
        for (String name : ORDER) {
            Stream<String> later = ORDER.stream()
                    .skip(ORDER.indexOf(name) + 1L)
                    .filter(user -> !NOT_USED.getOrDefault(user, Set.of()).contains(name));
            layers = layers.whereLayer(name)
                    .mayOnlyBeAccessedByLayers(
                            Stream.concat(later, Stream.of("root")).toArray(String[]::new));
        }
        layers.whereLayer("root")
                .mayNotBeAccessedByAnyLayer()
                .ensureAllClassesAreContainedInArchitectureIgnoring(resideOutsideOfPackages("stones.web.."))
                .check(CODE);
    }

    @Test
    void aHandlerSeesNothingOfTheServer() {
        noClasses()
                .that(resideInAPackage("stones.web.http").or(simpleNameEndingWith("Routes")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("stones.web.http.server")
                .check(CODE);
    }

    @Test
    void onlyTheWiringKnowsRoutesClasses() {
        List<String> uses = CODE.stream()
                .filter(type -> !type.getName().endsWith("Wiring"))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> outermost(use.getTargetClass()).matches(".*\\w+Routes"))
                .filter(use -> !outermost(use.getTargetClass()).equals(outermost(use.getOriginClass())))
                .map(Dependency::getDescription)
                .toList();
        assertThat(uses).isEmpty();
    }

    @Test
    void nobodyReachesThroughAServiceToItsCollaborators() {
        List<String> calls = CODE.stream()
                .flatMap(type -> type.getMethodCallsFromSelf().stream())
                .filter(call -> call.getTargetOwner().isRecord())
                .filter(call -> call.getTargetOwner().getName().matches(".*(Service|Routes|SuiteRoles)"))
                .filter(call -> call.getTarget().getRawParameterTypes().isEmpty()
                        && call.getTargetOwner().tryGetField(call.getName()).isPresent())
                .filter(call -> !outermost(call.getOriginOwner()).equals(outermost(call.getTargetOwner())))
                .map(JavaMethodCall::getDescription)
                .toList();
        assertThat(calls).isEmpty();
    }

    private static String outermost(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }

    @Test
    void onlyRoutesAndTheirFormsKnowRequestsAndPages() {
        noClasses()
                .that(IN_A_FEATURE)
                .and()
                .haveNameNotMatching(".*(Routes|Roles|Form|Pages|Cookies|FramePolicy|Wiring)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("stones.web.http..", "gg.jte..", "jakarta.servlet..", "org.eclipse..")
                .check(CODE);
    }

    @Test
    void onlyMailServerKnowsJakartaMail() {
        noClasses()
                .that()
                .doNotHaveSimpleName("MailServer")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.mail..", "jakarta.activation..")
                .check(CODE);
    }

    @Test
    void onlyServicesAndStoresKnowTheDatabase() {
        noClasses()
                .that(IN_A_FEATURE)
                .and()
                .haveNameNotMatching(".*(Service|Store|Wiring)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("stones\\.web\\.db\\..*|org\\.jdbi\\..*|java\\.sql\\..*|stones\\..*Store")
                .check(CODE);
    }

    @Test
    void onlyStoresRunSql() {
        noClasses()
                .that(IN_A_FEATURE)
                .and()
                .haveNameNotMatching(".*Store(\\$.*)?")
                .should()
                .accessClassesThat()
                .resideInAnyPackage("org.jdbi..", "java.sql..")
                .check(CODE);
    }

    @Test
    void storesCallNoService() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Store")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*(Service|Database|WorkPermit)")
                .check(CODE);
    }

    @Test
    void theOtherModulesHaveNoCycles() {
        slices().matching("stones.(**)")
                .should()
                .beFreeOfCycles()
                .check(CODE.that(resideOutsideOfPackages("stones.web..")));
    }
}
