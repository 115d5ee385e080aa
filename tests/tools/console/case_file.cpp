#include "case_file.h"

#include <cereal/external/rapidjson/document.h>

#include "console.h"

namespace cartes::console {
namespace {

rapidjson::Document parse(const std::string& text) {
  rapidjson::Document document;
  document.Parse<rapidjson::kParseIterativeFlag>(text.data(), text.size());
  return document;
}

bool is_refusal(const std::string& reply) { return reply.starts_with(R"({"ok":false)"); }

// Empty if the reply holds every expected field.
std::string mismatch(const std::string& expectation, const std::string& reply) {
  if (reply.empty()) return "no command comes before this line";
  const rapidjson::Document expected = parse(expectation);
  if (expected.HasParseError() || !expected.IsObject() || expected.ObjectEmpty()) {
    return "\"=\" takes a JSON object with at least one field";
  }
  const rapidjson::Document actual = parse(reply);
  for (auto field = expected.MemberBegin(); field != expected.MemberEnd(); ++field) {
    const auto found = actual.FindMember(field->name);
    if (found == actual.MemberEnd() || !(found->value == field->value)) {
      return "expected" + expectation + ", but \"" + field->name.GetString() + "\" differs in " + reply;
    }
  }
  return {};
}

}  // namespace

CaseReport run_cases(std::istream& file, bool reload) {
  CaseReport report;
  Console console;
  std::string reply;
  int unchecked_refusal = 0;
  const auto fail = [&](int line_number, const std::string& why) {
    report.failures.push_back(std::to_string(line_number) + ": " + why);
  };
  const auto close_command = [&] {
    if (unchecked_refusal != 0) fail(unchecked_refusal, "refused: " + reply);
  };

  std::string line;
  for (int number = 1; std::getline(file, line); ++number) {
    const Words words = command_words(line);
    if (words.empty() || words[0].starts_with('#')) continue;
    if (words[0].starts_with('=')) {
      ++report.expectations;
      unchecked_refusal = 0;
      if (const auto why = mismatch(line.substr(line.find('=') + 1), reply); !why.empty()) fail(number, why);
      continue;
    }
    close_command();
    reply = console.run(line);
    unchecked_refusal = is_refusal(reply) ? number : 0;
    if (reload && is_refusal(console.run("reload"))) fail(number, "the save does not read back");
  }
  close_command();
  return report;
}

}  // namespace cartes::console
