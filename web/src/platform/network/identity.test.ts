import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identityOf, makeKeys, provenId } from './identity';

test('a key always has the same id, and proves it for one challenge only', async () => {
  const keys = await makeKeys();
  const ann = await identityOf(keys);
  const proof = await ann.prove('this connection');

  expect(ann.id).toMatch(/^[0-9a-f]{16}$/);
  expect((await identityOf(keys)).id).toBe(ann.id);
  expect(await provenId(proof, 'this connection')).toBe(ann.id);
  expect(await provenId(proof, 'another connection')).toBeNull();
});

test('knowing someone’s public key is not enough to be them', async () => {
  const [ann, bob] = [await makeKeys(), await makeKeys()];
  const mixed = await identityOf({ publicKey: ann.publicKey, privateKey: bob.privateKey });
  expect(await provenId(await mixed.prove('hello'), 'hello')).toBeNull();
});

test('random bytes prove nothing, and throw nothing', async () => {
  const refused = fc.asyncProperty(
    fc.uint8Array({ maxLength: 200, size: 'max' }),
    async (bytes) => {
      expect(await provenId(bytes, 'hello')).toBeNull();
    },
  );
  await fc.assert(refused, { seed: 1 });
});
