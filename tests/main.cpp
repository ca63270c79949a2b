#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.h"
#include "tests/support/test_application.h"

int main(int argc, char* argv[]) {
    const ringlab::test::TestApplication application(argc, argv);
    return Catch::Session().run(argc, argv);
}
