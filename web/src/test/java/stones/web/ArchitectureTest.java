package stones.web;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("stones");

    private static final String[] GROUND = {
        "stones.web.common", "stones.web.http", "stones.web.db", "stones.web.limits", "stones.web.remote"
    };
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
    void theGroundPackagesKnowNoFeature() {
        noClasses()
                .that()
                .resideInAnyPackage(GROUND)
                .should()
                .dependOnClassesThat(IN_A_FEATURE)
                .check(CODE);
    }

    @Test
    void onlyRoutesAndTheirFormsKnowRequestsAndPages() {
        noClasses()
                .that(IN_A_FEATURE)
                .and()
                .haveNameNotMatching(".*(Routes|Roles|Form)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("stones.web.http", "gg.jte..", "jakarta..", "org.eclipse..")
                .check(CODE);
    }

    @Test
    void onlyServicesAndStoresKnowTheDatabase() {
        noClasses()
                .that(IN_A_FEATURE)
                .and()
                .haveNameNotMatching(".*(Service|Store)(\\$.*)?")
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
    void packagesHaveNoCycles() {
        slices().matching("stones.(**)").should().beFreeOfCycles().check(CODE);
    }
}
