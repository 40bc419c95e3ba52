// The functions of `crypto` that keep the thread pool busy: lib/internal/crypto (Node 26). The
// model computes no key, so the bytes of one vary, as random ones do.
#include "model/host/node/crypto_module.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/host/node/buffer.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/pool_tasks.h"
#include "model/host/node/replacements.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {
namespace {

// As generous as the figures of computing_time.h.
constexpr Nanoseconds kTimeOfAHash = 5'000;
constexpr Nanoseconds kTimeOfAScrypt = 500'000'000;
constexpr Index kShortestDigest = 16;

// Some bytes, and the most time that making them takes.
struct Work {
  Index size = 0;
  double nanoseconds = kTimeOfASlowOperation;
};

[[noreturn]] void refuse_arguments() { unsupported("these arguments of a function of `crypto`"); }

Index positive_integer(Value value) {
  constexpr double kLargest = 0x7FFF'FFFF;
  const double number = value.is_number() ? value.as_number() : 0;
  if (number < 1 || number > kLargest || std::trunc(number) != number) refuse_arguments();
  return static_cast<Index>(number);
}

void require_password_and_salt(const Call& call) {
  for (const Value data : {call[0], call[1]}) {
    if (!data.is_string() && !bytes_of(data)) refuse_arguments();
  }
}

Work pbkdf2(const Call& call) {
  constexpr std::array<std::u16string_view, 6> kDigests{u"md5",    u"sha1",   u"sha224",
                                                        u"sha256", u"sha384", u"sha512"};
  require_password_and_salt(call);
  if (!call[4].is_string() || std::ranges::count(kDigests, call[4].as_string()->view()) == 0) {
    refuse_arguments();
  }
  const Index size = positive_integer(call[3]);
  const Index hashes = positive_integer(call[2]) * (size / kShortestDigest + 1);
  return {.size = size, .nanoseconds = static_cast<double>(hashes) * kTimeOfAHash};
}

Work scrypt(const Call& call) {
  require_password_and_salt(call);
  return {.size = positive_integer(call[2]), .nanoseconds = kTimeOfAScrypt};
}

Value result_of(Agent& agent, const Work& work) {
  TypedArray* buffer = make_buffer(agent, work.size);
  buffer->bytes().make_varying(agent);
  return buffer;
}

Value do_at_once(Agent& agent, const Work& work) {
  constexpr double kMostRounds = 0x1p48;
  agent.realm->skipped_rounds +=
      static_cast<std::uint64_t>(std::min(work.nanoseconds / kTimeOfARound, kMostRounds));
  return result_of(agent, work);
}

Completion<Value> do_in_pool(Agent& agent, const Work& work, Value callback) {
  if (!is_callable(callback)) refuse_arguments();
  note_slow_operation(agent);
  start_with_callback(agent, {.outcome = {.result = result_of(agent, work)}}, *callback.as_object(),
                      opaque_receiver(agent));
  return Value::undefined();
}

template <Work (*Plan)(const Call&), std::size_t Count>
Completion<Value> at_once(Agent& agent, const Call& call) {
  if (!call[Count].is_undefined()) refuse_arguments();
  return do_at_once(agent, Plan(call));
}

template <Work (*Plan)(const Call&), std::size_t Count>
Completion<Value> with_callback(Agent& agent, const Call& call) {
  if (call.arguments.size() != Count + 1) refuse_arguments();
  return do_in_pool(agent, Plan(call), call[Count]);
}

Completion<Value> random_bytes(Agent& agent, const Call& request) {
  const bool wants_none = is_strictly_equal(request[0], Value::number(0));
  const Work work{.size = wants_none ? 0 : positive_integer(request[0])};
  if (request[1].is_undefined()) return do_at_once(agent, work);
  if (!wants_none || !is_callable(request[1])) return do_in_pool(agent, work, request[1]);
  // With nothing to do, it calls back at once.
  TRY(call(agent, request[1], Value::undefined(), {Value::null(), result_of(agent, work)}));
  return Value::undefined();
}

Completion<Value> random_uuid(Agent& agent, const Call& call) {
  if (!call[0].is_undefined()) refuse_arguments();
  // No two are alike, even in the example that a run shows.
  const std::u16string tail =
      hex_digits(static_cast<char32_t>(++agent.realm->random_draws), 12, false);
  return variable_string(agent, SpanKind::Text,
                         make_string(agent, u"3b241101-e2bb-4255-8caf-" + tail));
}

constexpr std::array kExports{
    exported("randomBytes"_s, 2, random_bytes),
    exported("randomUUID"_s, 1, random_uuid),
    exported("pbkdf2"_s, 6, with_callback<pbkdf2, 5>),
    exported("pbkdf2Sync"_s, 5, at_once<pbkdf2, 5>),
    exported("scrypt"_s, 4, with_callback<scrypt, 3>),
    exported("scryptSync"_s, 3, at_once<scrypt, 3>),
    missing("argon2 argon2Sync checkPrime checkPrimeSync createCipheriv createDecipheriv "
            "createDiffieHellman createDiffieHellmanGroup createECDH createHash createHmac "
            "createMac createPrivateKey createPublicKey createSecretKey createSign "
            "createVerify diffieHellman generatePrime generatePrimeSync getCiphers "
            "getCipherInfo getCurves getDiffieHellman getHashes getMacs hkdf hkdfSync "
            "parsePKCS12 generateKeyPair generateKeyPairSync generateKey generateKeySync "
            "privateDecrypt privateEncrypt publicDecrypt publicEncrypt randomFill "
            "randomFillSync randomInt randomUUIDv7 sign setEngine timingSafeEqual getFips "
            "setFips verify hash encapsulate decapsulate Certificate Cipheriv Decipheriv "
            "DiffieHellman DiffieHellmanGroup ECDH Hash Hmac KeyObject Sign Verify "
            "X509Certificate secureHeapUsed fips constants webcrypto subtle getRandomValues "
            "prng pseudoRandomBytes rng")
        .with(kPlain),
};

}  // namespace

const Intrinsic kCryptoModule(module_exports<kExports>);

}  // namespace tickwise::node
