#include "model/syntax/names.h"

#include <algorithm>
#include <array>

namespace tickwise::syntax {
namespace {

struct Keyword {
  std::u16string_view text;
  Token token = Token::Identifier;
  std::uint32_t hash = 0;
};

constexpr auto kKeywords = std::to_array<Keyword>({
    {u"__dirname", Token::WrapperParameter},
    {u"__filename", Token::WrapperParameter},
    {u"arguments", Token::Arguments},
    {u"async", Token::Async},
    {u"await", Token::Await},
    {u"break", Token::Break},
    {u"case", Token::Case},
    {u"catch", Token::Catch},
    {u"class", Token::Class},
    {u"const", Token::Const},
    {u"continue", Token::Continue},
    {u"debugger", Token::Debugger},
    {u"default", Token::Default},
    {u"delete", Token::Delete},
    {u"do", Token::Do},
    {u"else", Token::Else},
    {u"enum", Token::Enum},
    {u"eval", Token::Eval},
    {u"export", Token::Export},
    {u"exports", Token::WrapperParameter},
    {u"extends", Token::Extends},
    {u"false", Token::False},
    {u"finally", Token::Finally},
    {u"for", Token::For},
    {u"function", Token::Function},
    {u"get", Token::Get},
    {u"if", Token::If},
    {u"implements", Token::StrictReserved},
    {u"import", Token::Import},
    {u"in", Token::In},
    {u"instanceof", Token::Instanceof},
    {u"interface", Token::StrictReserved},
    {u"let", Token::Let},
    {u"module", Token::WrapperParameter},
    {u"new", Token::New},
    {u"null", Token::Null},
    {u"of", Token::Of},
    {u"package", Token::StrictReserved},
    {u"private", Token::StrictReserved},
    {u"protected", Token::StrictReserved},
    {u"public", Token::StrictReserved},
    {u"require", Token::WrapperParameter},
    {u"return", Token::Return},
    {u"set", Token::Set},
    {u"static", Token::Static},
    {u"super", Token::Super},
    {u"switch", Token::Switch},
    {u"this", Token::This},
    {u"throw", Token::Throw},
    {u"true", Token::True},
    {u"try", Token::Try},
    {u"typeof", Token::Typeof},
    {u"using", Token::Using},
    {u"var", Token::Var},
    {u"void", Token::Void},
    {u"while", Token::While},
    {u"with", Token::With},
    {u"yield", Token::Yield},
});

constexpr std::size_t kKeywordSlots = 256;
constexpr auto kKeywordTable = [] {
  std::array<Keyword, kKeywordSlots> table{};
  for (Keyword keyword : kKeywords) {
    keyword.hash = hash_text(keyword.text);
    std::size_t index = keyword.hash % kKeywordSlots;
    while (table[index].hash != 0) index = (index + 1) % kKeywordSlots;
    table[index] = keyword;
  }
  return table;
}();

Token classify(const String& string) {
  for (std::size_t index = string.cached_hash;; ++index) {
    const Keyword& keyword = kKeywordTable[index % kKeywordSlots];
    if (keyword.hash == 0) return Token::Identifier;
    if (keyword.hash == string.cached_hash && keyword.text == string.view()) return keyword.token;
  }
}

constexpr std::size_t kFirstTableSize = 256;

}  // namespace

Names::Names(Arena& arena) : arena_(arena) { resize(kFirstTableSize); }

template <typename Char>
Name* Names::add(std::basic_string_view<Char> text, std::uint32_t hash, std::size_t index) {
  const std::span<char16_t> units = arena_.make_array<char16_t>(text.size());
  std::ranges::copy(text, units.begin());
  const String string{.units = units.data(),
                      .length = static_cast<std::uint32_t>(units.size()),
                      .cached_hash = hash};
  Name* name = arena_.make<Name>(string, classify(string));
  table_[index] = name;
  if (++count_ * 2 > table_.size()) resize(table_.size() * 4);
  return name;
}

template Name* Names::add(std::string_view, std::uint32_t, std::size_t);
template Name* Names::add(std::u16string_view, std::uint32_t, std::size_t);

void Names::resize(std::size_t size) {
  const std::span<Name*> old = std::exchange(table_, arena_.make_array<Name*>(size));
  std::ranges::fill(table_, nullptr);
  for (Name* name : old) {
    if (name == nullptr) continue;
    std::size_t index = name->string.cached_hash & (size - 1);
    while (table_[index] != nullptr) index = (index + 1) & (size - 1);
    table_[index] = name;
  }
}

}  // namespace tickwise::syntax
