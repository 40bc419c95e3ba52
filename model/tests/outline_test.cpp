#include "model/syntax/outline.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace tickwise::syntax {
namespace {

using testing::ElementsAre;
using Form = Outline::Form;

std::string_view text_of(std::string_view source, Extent extent) {
  return source.substr(extent.start, extent.end - extent.start);
}

TEST(Outline, HasEachCommentOnceAndNoneFromALiteral) {
  constexpr std::string_view kSource = "let /* a */ x = '// b' + /[/*]/ + `//${1 /* c */}`; // d";
  std::vector<std::string_view> found;
  for (const Extent comment : outline(kSource, Grammar::CommonJs, false).comments) {
    found.push_back(text_of(kSource, comment));
  }
  EXPECT_THAT(found, ElementsAre("/* a */", "/* c */", "// d"));
}

TEST(Outline, HasInnerStatementsBeforeThoseAroundThem) {
  constexpr std::string_view kSource = "export const a = f();\nif (a) a + 1 // b\nlet c = a * 2;";
  std::vector<std::tuple<std::string_view, Form, bool>> found;
  for (const auto& each : outline(kSource, Grammar::Module, false).statements) {
    found.emplace_back(text_of(kSource, each.extent), each.form, each.is_top_level);
  }
  EXPECT_THAT(found, ElementsAre(std::tuple("export const a = f();", Form::Other, true),
                                 std::tuple("a + 1", Form::Expression, false),
                                 std::tuple("if (a) a + 1", Form::Compound, true),
                                 std::tuple("let c = a * 2;", Form::Variable, true)));
}

TEST(Outline, SaysWhereEachNameIsDeclared) {
  using Binding = Outline::Binding;
  constexpr std::string_view kSource = "const f = (x) => console.log(x, f);";
  std::vector<std::pair<std::string_view, Binding>> found;
  for (const auto& each : outline(kSource, Grammar::CommonJs, false).names) {
    found.emplace_back(text_of(kSource, each.extent), each.binding);
  }
  EXPECT_THAT(found,
              ElementsAre(std::pair("f", Binding::TopLevel), std::pair("x", Binding::Inner),
                          std::pair("console", Binding::Undeclared), std::pair("x", Binding::Inner),
                          std::pair("f", Binding::TopLevel)));
}

TEST(Outline, KeepsWhatCameBeforeAnError) {
  const Outline found = outline("let a;\nlet a;", Grammar::CommonJs, false);
  EXPECT_EQ(found.statements.size(), 1);
  EXPECT_EQ(found.rejection.value_or(Rejection{}).offset, 11);
}

}  // namespace
}  // namespace tickwise::syntax
